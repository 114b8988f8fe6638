interface Props {
  name: string;
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ name, label, checked, onChange }: Props) {
  return (
    <label className="check">
      <span>{label}</span>
      <input type="checkbox" name={name} checked={checked} onChange={({ target }) => onChange(target.checked)} />
    </label>
  );
}
