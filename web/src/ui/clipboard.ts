/** Whether a field's text could be copied. navigator.clipboard exists only over HTTPS, which a home network seldom has. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.select();
  return document.execCommand("copy");
}
