/** A line on which the server's messages arrive late, or not until they are released. Pass `before` when sitting down. */
export function slowLine(delay = 0) {
  let last = Promise.resolve();
  let gate = Promise.resolve();
  const line = {
    release: () => {},
    hold() {
      gate = new Promise((resolve) => (line.release = resolve));
    },
    before: (page) =>
      page.routeWebSocket(/socket\.io/, (socket) => {
        socket.connectToServer().onMessage((message) => {
          const due = Promise.all([gate, new Promise((resolve) => setTimeout(resolve, delay))]);
          last = last.then(() => due).then(() => socket.send(message));
        });
      }),
  };
  return line;
}
