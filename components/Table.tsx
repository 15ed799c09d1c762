import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { grouped } from "../lib/format.ts";

export interface Column<Row> {
  readonly title: string;
  /** What a short title stands for. */
  readonly meaning?: string;
  /** What the column holds and sorts by. Numbers are set to the right, and text is isolated. */
  value(row: Row, index: number): number | string;
  /** What it shows, if that is not the value. */
  show?(row: Row, index: number): ComponentChildren;
  readonly class?: string;
}

export function countColumn<Row>(title: string, value: (row: Row) => number): Column<Row> {
  return { title, value, show: (row) => grouped(value(row)) };
}

export interface TableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  /** Each heading sorts the table, and a second press turns it over. */
  readonly sortable?: boolean;
  /** `ranking` is the arcade's large style, and `dense` the one for tools. */
  readonly class?: string;
}

/** A table of results, in the order given. A column's `index` is the row's place in that order. */
export function Table<Row>(props: TableProps<Row>): JSX.Element {
  const { label, columns, rows, sortable } = props;
  const order = useSignal<{ title: string; rising: boolean } | null>(null);
  const sorter = columns.find(({ title }) => title === order.value?.title);
  const rising = order.value?.rising;
  const indices = [...rows.keys()];
  if (sorter) {
    indices.sort((i, j) => {
      const [x, y] = [sorter.value(rows[i], i), sorter.value(rows[j], j)];
      return (rising ? 1 : -1) * (typeof x === "number" ? x - Number(y) : x.localeCompare(`${y}`));
    });
  }
  const isNumeric = (column: Column<Row>): boolean =>
    rows.length > 0 && typeof column.value(rows[0], 0) === "number";
  const classOf = (column: Column<Row>): string =>
    `${isNumeric(column) ? "number" : "text"} ${column.class ?? ""}`;

  function heading(column: Column<Row>): JSX.Element {
    const { title, meaning } = column;
    const text = meaning ? <abbr title={meaning}>{title}</abbr> : title;
    const next = { title, rising: column === sorter ? !rising : !isNumeric(column) };
    return (
      <th
        key={title}
        scope="col"
        class={classOf(column)}
        aria-sort={column !== sorter ? undefined : rising ? "ascending" : "descending"}
      >
        {sortable ? <button type="button" onClick={() => order.value = next}>{text}</button> : text}
      </th>
    );
  }

  return (
    <table class={`table ${props.class ?? ""}`} aria-label={label}>
      <thead>
        <tr>{columns.map(heading)}</tr>
      </thead>
      <tbody>
        {indices.map((i) => (
          <tr key={i}>
            {columns.map((column) => (
              <td key={column.title} class={classOf(column)}>
                {column.show ? column.show(rows[i], i) : <bdi>{column.value(rows[i], i)}</bdi>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
