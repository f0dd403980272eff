const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Lets other tasks and messages in. A timer would cost milliseconds each time, and a promise lets nothing in. */
export function breathe(): Promise<void> {
  channel ??= new MessageChannel();
  channel.port1.onmessage ??= () => waiting.shift()?.();
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}
