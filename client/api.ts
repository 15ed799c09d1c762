/** The server's refusal, or the lack of a server. Its message is fit to show. */
export class ApiError extends Error {
  override readonly name = "ApiError";
}

/** Posts to the arcade's API and returns the JSON answer. */
export async function post<Answer>(path: string, body: string, timeoutMs: number): Promise<Answer> {
  const signal = AbortSignal.timeout(timeoutMs);
  const response = await fetch(path, { method: "POST", body, signal }).catch(() => {
    throw new ApiError("The server cannot be reached. Try again when you are online.");
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  throw new ApiError(answer?.error ?? `The server answered with status ${response.status}.`);
}
