/** A ref that opens a dialog as it mounts. The browser then holds the focus in it, and returns it. */
export function showModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}
