/** A line to the server that goes dead after a number of writes. What was sent last is stored, but never confirmed. */
export function fragileLine() {
  const line = { writesLeft: Infinity, before: null };
  let onCut;
  line.before = (page) =>
    page.routeWebSocket(/socket\.io/, (socket) => {
      const server = socket.connectToServer();
      let dead = false;
      server.onMessage((message) => dead || socket.send(message));
      socket.onMessage((message) => {
        if (dead) return;
        server.send(message);
        dead = String(message).includes("modifyDocument") && --line.writesLeft === 0;
        if (dead) onCut();
      });
    });
  line.cutAfter = (writes) => new Promise((resolve) => ([line.writesLeft, onCut] = [writes, resolve]));
  return line;
}
