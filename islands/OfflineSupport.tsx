import { useEffect } from "preact/hooks";
import { installServiceWorker } from "../client/worker.ts";

/** Shows nothing. On every page, so that any one visit makes the whole arcade work offline. */
export default function OfflineSupport(): null {
  useEffect(installServiceWorker, []);
  return null;
}
