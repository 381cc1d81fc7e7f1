// node load.js PORT MATCHES MOVES: prints moves a second, each delivered to two subscribers.
// The player is one of the two. It speaks the wire protocol, so no client-side reducer is timed.
const { io } = require("socket.io-client");

const [port, matches, moves] = process.argv.slice(2).map(Number);

function join(match, player) {
  const socket = io(`http://127.0.0.1:${port}/attack`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", match, player, undefined, 2);
  return new Promise((resolve) => socket.once("sync", () => resolve(socket)));
}

function play([match, player, watcher]) {
  const payload = { type: "attack", args: [1], playerID: "0" };
  const move = (stateID) => player.emit("update", { type: "MAKE_MOVE", payload }, stateID, match, "0");
  player.on("update", (_, state) => state._stateID < moves && move(state._stateID));
  move(0);
  const seesTheEnd = (socket) =>
    new Promise((resolve) => socket.on("update", (_, state) => state._stateID === moves && resolve()));
  return Promise.all([player, watcher].map(seesTheEnd));
}

async function main() {
  const tables = [];
  for (let number = 0; number < matches; number++) {
    const match = `${process.pid}-${number}`;
    tables.push([match, await join(match, "0"), await join(match, "1")]);
  }
  const started = performance.now();
  await Promise.all(tables.map(play));
  console.log((matches * moves * 1000) / (performance.now() - started));
  process.exit();
}

main();
