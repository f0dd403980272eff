/** Lets other tasks and messages in. A timer would cost milliseconds each time, and a promise lets nothing in. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
