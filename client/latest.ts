import { useRef } from "preact/hooks";

/** Lets a listener that is attached once see what the latest render passed. */
export function useLatest<T>(value: T): { readonly current: T } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}
