interface Props {
  label: string;
  disabled: boolean;
  accept?: string;
  className?: string;
  onPick(file: File): void;
}

/** A button that asks for a file, by default of JSON. */
export function FileButton({ label, disabled, accept = ".json,application/json", className = "small", onPick }: Props) {
  return (
    <label className={`button file-button ${className}`} aria-disabled={disabled}>
      {label}
      <input
        type="file"
        className="sr-only"
        accept={accept}
        disabled={disabled}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file can be picked again, once it is mended.
          target.value = "";
          if (file) onPick(file);
        }}
      />
    </label>
  );
}
