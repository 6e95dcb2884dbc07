// People who use the server's API directly, for what a test only needs to have happened.
import { expect } from "@playwright/test";
import { PASSWORD } from "./accounts";
import type { Player } from "./player";
import type { Server } from "./server";

export class ApiUser {
  private readonly cookies = new Map<string, string>();

  constructor(private readonly url: string) {}

  /** The answer must be a success. */
  async ask<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const headers = { Cookie: [...this.cookies.values()].join("; ") };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`${this.url}api/${path}`, request);
    for (const cookie of response.headers.get("set-cookie")?.match(/coil_\w+=[^;]*/g) ?? []) {
      this.cookies.set(cookie.split("=")[0], cookie);
    }
    const text = await response.text();
    expect(response.status, text).toBe(200);
    return JSON.parse(text);
  }

  /** To everyone. Resolves to the message's id. */
  async say(text: string): Promise<number> {
    return (await this.ask<{ id: number }>("POST", "chat", { text })).id;
  }
}

/** Its account is called Host. */
export async function apiAdmin(server: Server): Promise<ApiUser> {
  const token = (): string | undefined => server.output().match(/#setup=(\S+)\s/)?.[1];
  await expect.poll(token).toBeDefined();
  const admin = new ApiUser(server.url);
  await admin.ask("POST", "setup", { token: token(), name: "Host", password: PASSWORD });
  return admin;
}

/** Gives the player's browser a new account and its login. Resolves to the account's id. */
export async function giveAccount({ page }: Player, url: string, name: string): Promise<string> {
  const data = { name, password: PASSWORD };
  return (await (await page.request.post(`${url}api/accounts`, { data })).json()).id;
}
