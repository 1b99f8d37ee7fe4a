/** Whether a browser that this process started would appear in front of someone. */
export function hasDesktop(): boolean {
  const { SSH_CONNECTION, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (SSH_CONNECTION) return false;
  return process.platform === "darwin" || process.platform === "win32" || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

export async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  await open(url);
}
