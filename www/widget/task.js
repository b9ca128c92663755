// Breaks up long work, so that the page can answer a tap in between.

/** Unlike a timer, a message is not held back in a background tab. */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
