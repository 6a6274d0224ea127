// A member of the pool: its own engine, answering jobs in the order they come.
import type { SharedCall } from "./engine.ts";
import { EngineCrash, type Instance, instantiate } from "./instance.ts";
import type { Bytes } from "./wire.ts";

export type ToWorker = { module: WebAssembly.Module; wasmExec: string } | { shared: SharedCall } | { job: Bytes };
export type FromWorker = { result: Bytes } | { error: string; fatal: boolean };

let engine: Promise<Instance>;

function answer(message: FromWorker): void {
	postMessage(message, { transfer: "result" in message ? [message.result.buffer] : [] });
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
	if ("module" in data) engine = instantiate(Promise.resolve(data.module), data.wasmExec);
	let working = false;
	try {
		const call = await engine;
		if ("shared" in data) call(data.shared.name, data.shared.args);
		if ("job" in data) {
			working = true;
			answer({ result: call("job.work", data.job) });
		}
	} catch (error) {
		answer({ error: (error as Error).message, fatal: !working || error instanceof EngineCrash });
	}
});
