// A game for tests: a signal is left or right of centre, and each of ten ticks pays 1 for pointing to its side.
// Its arguments are JSON to lay over the declaration, and a file that gets a line for each process and each request.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [changes = "{}", log] = process.argv.slice(2);
const record = (line) => log && appendFileSync(log, `${line}\n`);
const send = (message) => console.log(JSON.stringify(message));
const lanes = [];

function show(game) {
  game.chance = (game.chance * 48271) % 2147483647;
  game.right = (game.chance >> 8) & 1;
  return { observation: [game.right ? 3 : -3, game.tick], advice: [1 - game.right, game.right] };
}

function reset({ lane, seed }) {
  lanes[lane] = { chance: seed, tick: 0 };
  return show(lanes[lane]);
}

function step({ lane, action }) {
  const game = lanes[lane];
  game.tick++;
  return { reward: Number(action === game.right), terminated: false, truncated: game.tick === 10, ...show(game) };
}

record("start");
send({
  protocol: 1,
  name: "Signal",
  observations: [
    { name: "signal", scale: 1 },
    { name: "tick", low: 0, high: 10 },
  ],
  actions: ["left", "right"],
  expert: "It points to the signal.",
  score: { low: 0, high: 10 },
  ...JSON.parse(changes),
});
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  record(request.reset ? "reset" : "step");
  send({ id: request.id, lanes: request.reset?.map(reset) ?? request.step.map(step) });
}
