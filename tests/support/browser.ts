import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { chromiumTools } from "../../scripts/browsers.js";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Headless Chromium. */
export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumTools().browser, args: ["--disable-quic"] });
}

interface Site {
  /** URL prefix, with both slashes, to the folder that it serves. The longest match wins. */
  folders?: Record<string, string>;
  /** URL path to a body given in place. */
  pages?: Record<string, string>;
  /** Sent with every answer. */
  headers?: Record<string, string>;
  /** Content types by extension, over the usual ones. */
  types?: Record<string, string>;
}

/** Serves static files on loopback, and records the paths that were asked for. */
export async function serve({ folders = {}, pages = {}, headers = {}, types = {} }: Site) {
  const requests: string[] = [];
  const mounts = Object.entries(folders).sort(([a], [b]) => b.length - a.length);
  const server = createServer(async (request, response) => {
    const asked = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
    requests.push(asked);
    const path = asked.endsWith("/") ? `${asked}index.html` : asked;
    const [prefix, folder] = mounts.find(([start]) => path.startsWith(start)) ?? [];
    const file = folder && join(folder, normalize(`/${path.slice(prefix?.length)}`));
    const body = pages[asked] ?? (file && (await readFile(file).catch(() => undefined)));
    const type = { ...TYPES, ...types }[extname(path)] ?? "application/octet-stream";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}
