// What the routes of rooms share.
import * as v from "valibot";
import { decodeFrame } from "../../lib/billiards/mod.ts";
import type { Room } from "../../lib/billiards/room/mod.ts";
import { plainText, replayPath } from "../../lib/format.ts";
import { limitSetting } from "../config.ts";
import type { Context } from "../context.ts";
import { HttpError } from "../http.ts";
import { readJson } from "../limits/body.ts";
import { limitRate, PLAY, type Rate, type Visit, WRITE } from "../limits/rate.ts";
import { log } from "../log.ts";
import { runJob, store } from "../services.ts";
import { nullIfUnavailable } from "../store/database.ts";
import { sweep } from "./records.ts";
import { type PlayFrame, Rooms } from "./rooms.ts";
import { RoomStreams } from "./streams.ts";
import { RoomWatcher } from "./watcher.ts";

export const NEW_ROOMS: Rate = { noun: "new rooms", perMinute: limitSetting("RATE_ROOMS", 30, 1) };

/** For every request but the one that brings a frame. */
export const MAX_MOVE_BYTES = 2048;

export const SEAT_FIELDS = { token: v.string(), frame: v.optional(v.number()) };

const SWEEP_MS = 60_000;

let started: { rooms: Rooms; streams: RoomStreams; sweptAt: number } | undefined;

/** Expired rooms are deleted as others are used, since an idle instance may be stopped. */
export function roomService(): { rooms: Rooms; streams: RoomStreams } {
  if (!started) {
    const watcher = new RoomWatcher(store());
    const rooms = new Rooms(store(), (room) => watcher.publish(room));
    started = { rooms, streams: new RoomStreams(watcher), sweptAt: -Infinity };
  }
  if (performance.now() - started.sweptAt > SWEEP_MS) {
    started.sweptAt = performance.now();
    sweep(store(), Date.now()).catch(nullIfUnavailable).catch(log);
  }
  return started;
}

export function playFor(visit: Visit): PlayFrame {
  return (input) => runJob(visit, "playRoomFrame", input);
}

export function roomResponse(room: Room): Response {
  return Response.json(room, { headers: { "cache-control": "no-store" } });
}

/** Answers a request that names only a seat. */
export async function answerSeat(ctx: Context, action: "resign" | "rematch"): Promise<Response> {
  limitRate(ctx, WRITE);
  const request = await readJson(ctx.req, v.object(SEAT_FIELDS), MAX_MOVE_BYTES);
  return roomResponse(await roomService().rooms[action](ctx.params.id, request));
}

/** Gives a room's link the words and the table that a chat shows for it. */
export async function describeRoom(ctx: Context): Promise<void> {
  const id = ctx.url.searchParams.get("room");
  if (id === null) return;
  try {
    limitRate(ctx, PLAY);
    const { names: [first, second], code } = await roomService().rooms.read(id);
    const { title } = decodeFrame(code).setup.rules;
    ctx.state.description = plainText(
      second ? `Watch ${first} and ${second} play ${title}.` : `${first} invites you to ${title}.`,
    );
    ctx.state.image = `${replayPath(code)}/preview.png`;
  } catch (error) {
    // The page asks for the room itself, and shows any refusal.
    if (!(error instanceof HttpError)) throw error;
  }
}
