// node server.js PORT [DIRECTORY]: a minimal attack game, in memory or in files.
process.env.NODE_ENV = "production";
const { FlatFile, Server } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);

const attack = {
  name: "attack",
  disableUndo: true,
  setup: () => ({ wounds: [0, 0] }),
  moves: {
    attack: ({ G, random }, target) => {
      if (random.Die(20) >= 10) G.wounds[target] += random.Die(6);
    },
  },
};

const db = dir ? new FlatFile({ dir }) : undefined;
// node-persist's write queue adds a second to each move, and FlatFile has no option for it.
if (db) db.connect = () => db.games.init({ dir, writeQueue: false });

const server = Server({ games: [attack], db, origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port)).then(() => console.log("ready"));
