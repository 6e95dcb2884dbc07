// A Coil bot for Node 18+ that speaks the JSON protocol of docs/bot-protocol.md.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const [link, name = "Robo"] = process.argv.slice(2);
const LINK_LOST = [1005, 1006, 4004, 4007, 4014];
const UNKNOWN_SEAT = 4002;
let socket;
let best = 0;

function fail(message) {
  console.error(message);
  process.exit(1);
}

// Heads for the sector with the most food and the least danger in it and beside it.
function steer({ food, bodies, border }) {
  const danger = (i) => Math.max(bodies.at(i % 16), border.at(i % 16)) ** 4;
  const risk = (i) => 4 * danger(i) + 2 * (danger(i - 1) + danger(i + 1));
  const scores = food.map((amount, i) => amount - risk(i) - 0.02 * Math.abs(i - 8));
  return { turn: (scores.indexOf(Math.max(...scores)) - 8) / 8 };
}

// Keeps trying for about a minute while the server is away. A refusal ends the program.
async function api(path, request) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(1000)) {
    try {
      const signal = AbortSignal.timeout(5000);
      const response = await fetch(new URL(path, link), { ...request, signal });
      if (response.ok) return await response.json();
      if (response.status < 500) fail((await response.json()).message);
    } catch {} // No answer, or not one from Coil.
  }
  fail(`Cannot reach ${link}`);
}

// Plays until the socket closes, and gives the close code and the reason.
function play(path, token) {
  let error;
  socket = new WebSocket(new URL(path, link).href.replace(/^http/, "ws"), "coil-bot.v1");
  socket.on("open", () => socket.send(JSON.stringify({ token })));
  socket.on("error", () => {}); // A close follows.
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    if (message.type === "error") error = message.message;
    if (message.type === "death") console.log(`died (${message.cause}) at ${message.mass}`);
    if (message.type !== "observation") return;
    socket.send(JSON.stringify(steer(message.features)));
    if (message.mass > best) console.log(`mass ${message.mass}`);
    best = Math.max(best, message.mass);
  });
  return new Promise((done) => socket.on("close", (code, why) => done([code, error ?? `${why}`])));
}

async function leave() {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.removeAllListeners("close").close(1000);
    await Promise.race([once(socket, "close"), sleep(1000)]);
  }
  process.exit(0);
}

process.on("SIGINT", leave).on("SIGTERM", leave);
if (!/^https?:\/\/./.test(link)) fail("Usage: node json-bot.mjs INVITE_LINK [NAME]");
const room = new URL(link).searchParams.get("room");
for (;;) {
  const body = JSON.stringify({ name, bot: true, room });
  const seat = await api("api/join", { method: "POST", body });
  console.log(`joined ${seat.room} as ${seat.name}`);
  let [code, reason] = await play(seat.socket, seat.token);
  while (LINK_LOST.includes(code)) {
    await sleep(1000);
    const found = await api(`api/rooms/${seat.id}`, { headers: { "Coil-Key": seat.token } });
    [code, reason] = await play(found.socket, seat.token);
  }
  if (code !== UNKNOWN_SEAT) fail(reason || `The server closed the socket with ${code}.`);
}
