// Builds fuge-<platform>.vsix for this machine's platform. Needs cargo, and Python with pip to fetch onnxruntime.
// FUGE_BINARY names an executable to ship in place of a new build.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

/** Microsoft's wheel has the library with its licences. Intel Macs get an older release than the others. */
const ONNXRUNTIME = "onnxruntime>=1.20.1,<1.33";
const LIBRARY = { win32: "onnxruntime.dll", darwin: "libonnxruntime.dylib" }[process.platform] ?? "libonnxruntime.so";
const PYTHON = process.platform === "win32" ? "python" : "python3";

const extension = path.resolve(import.meta.dirname, "..");
const repository = path.resolve(extension, "../..");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fuge-vsix-"));
const stage = path.join(scratch, "extension");

/** @type {(command: string, ...args: string[]) => string} */
function run(command, ...args) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(command, args, { cwd: repository, encoding: "utf8", maxBuffer: Infinity, stdio });
}

/** @type {(file: string, name?: string) => void} */
function ship(file, name = path.basename(file)) {
  fs.cpSync(file, path.join(stage, name));
}

/** @type {(folder: string, pattern: RegExp) => string[]} */
function filesIn(folder, pattern) {
  const names = fs.readdirSync(folder).filter((name) => pattern.test(name));
  if (names.length === 0) {
    throw new Error(`${folder} has no file that matches ${pattern}`);
  }
  return names.map((name) => path.join(folder, name));
}

/** @type {() => string} */
function buildServer() {
  const messages = run("cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics");
  return messages.trim().split("\n").map((line) => JSON.parse(line)).find((line) => line.executable).executable;
}

/** @type {() => void} */
function addServer() {
  const executable = process.env.FUGE_BINARY ? path.resolve(repository, process.env.FUGE_BINARY) : buildServer();
  ship(executable, `server/${path.basename(executable)}`);
  fs.writeFileSync(path.join(stage, "NOTICE"), run(executable, "info", "--licenses"));
  const licenses = filesIn(repository, /^LICENSE-/).map((file) => fs.readFileSync(file, "utf8"));
  fs.writeFileSync(path.join(stage, "LICENSE.txt"), licenses.join("\n\n"));
  ship(path.join(repository, "fuge.schema.json"));
}

/** @type {() => void} */
function addOnnxRuntime() {
  const site = path.join(scratch, "site");
  run(PYTHON, "-m", "pip", "install", "-q", "--no-deps", "--no-compile", "--only-binary=:all:", "-t", site, ONNXRUNTIME);
  const [library] = filesIn(path.join(site, "onnxruntime/capi"), /^(lib)?onnxruntime\./);
  ship(library, `server/${LIBRARY}`);
  for (const notice of ["LICENSE", "ThirdPartyNotices.txt"]) {
    ship(path.join(site, "onnxruntime", notice), `licenses/onnxruntime/${notice}`);
  }
}

/** @type {() => Promise<void>} */
async function addClient() {
  const { metafile } = await build({
    absWorkingDir: extension,
    entryPoints: ["src/extension.ts"],
    outdir: stage,
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20", // what the oldest supported VS Code runs extensions on
    external: ["vscode"],
  });
  const bundled = Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  for (const folder of new Set(bundled)) {
    for (const file of filesIn(path.join(extension, folder), /^licen[cs]e/i)) {
      ship(file, `licenses/${path.basename(folder)}/${path.basename(file)}`);
    }
  }
  ship(path.join(extension, "package.json"));
  ship(path.join(extension, "README.md"));
}

try {
  addServer();
  addOnnxRuntime();
  await addClient();
  fs.writeFileSync(path.join(stage, ".vscodeignore"), "");
  const target = `${process.platform}-${process.arch}`;
  const packagePath = path.join(extension, `fuge-${target}.vsix`);
  await createVSIX({ cwd: stage, packagePath, target, dependencies: false, allowMissingRepository: true });
} finally {
  fs.rmSync(scratch, { recursive: true });
}
