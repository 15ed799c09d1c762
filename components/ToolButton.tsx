import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

export interface ToolButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** The key that does the same, shown on the button. */
  readonly hotkey?: string;
  /** Shows only the icon. On a phone every tool button does. */
  readonly compact?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  onClick(): void;
}

export function ToolButton(props: ToolButtonProps): JSX.Element {
  const { icon, label, hotkey, compact, primary, disabled, pressed, onClick } = props;
  return (
    <button
      type="button"
      class={primary ? "tool primary" : "tool"}
      title={hotkey ? `${label} (${hotkey})` : label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
      {!compact && <span class="label">{label}</span>}
      {!compact && hotkey && <kbd data-key={hotkey} aria-hidden="true" />}
    </button>
  );
}
