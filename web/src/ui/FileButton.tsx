interface Props {
  label: string;
  disabled: boolean;
  accept?: string;
  className?: string;
  multiple?: boolean;
  onPick(file: File, ...more: File[]): void;
}

/** A button that asks for a file, by default of JSON. */
export function FileButton({
  label,
  disabled,
  accept = ".json,application/json",
  className = "small",
  multiple,
  onPick,
}: Props) {
  return (
    <label className={`button file-button ${className}`} aria-disabled={disabled}>
      {label}
      <input
        type="file"
        className="sr-only"
        accept={accept}
        multiple={multiple}
        disabled={disabled}
        onChange={({ target }) => {
          const [file, ...more] = target.files ?? [];
          // So that the same file can be picked again, once it is mended.
          target.value = "";
          if (file) onPick(file, ...more);
        }}
      />
    </label>
  );
}
