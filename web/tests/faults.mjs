// Faults that tests bring about in the page.

/** Lets `crashEngine(page)` make the page's next call into Go trap, as a fatal error would. */
export function allowEngineCrash(page) {
	return page.addInitScript(() => {
		let latest;
		window.crashesOwed = 0;
		const fragile = (serve) => (request) => {
			if (window.crashesOwed === 0) return serve(request);
			window.crashesOwed--;
			throw new WebAssembly.RuntimeError("unreachable");
		};
		Object.defineProperty(window, "smallBrainsEngine", {
			get: () => fragile(latest),
			set: (exported) => {
				latest = exported;
			},
		});
	});
}

export function crashEngine(page) {
	return page.evaluate(() => window.crashesOwed++);
}

/** Makes so many workers die of an uncaught error, each in place of its second call of an export. */
export function killWorkers(page, count, name = "job.work") {
	return Promise.all([
		page.route(/assets\/worker.*\.js/, async (route) => {
			const response = await route.fetch();
			const doom = `addEventListener("message", (event) => {
				if (event.data !== "die") return;
				event.stopImmediatePropagation();
				throw new Error("a test killed this worker");
			});`;
			await route.fulfill({ response, body: doom + (await response.text()) });
		}),
		page.addInitScript(
			([count, name]) => {
				const { postMessage } = Worker.prototype;
				Worker.prototype.postMessage = function (message) {
					if (message.name === name) this.calls = (this.calls ?? 0) + 1;
					this.doomed ||= this.calls === 2 && count-- > 0;
					postMessage.call(this, this.doomed ? "die" : message);
				};
			},
			[count, name],
		),
	]);
}

/** Holds the workers' jobs back once training has made some decisions, so that it cannot outrun a test. */
export function stallTraining(page) {
	return page.addInitScript(() => {
		const { postMessage } = Worker.prototype;
		const held = [];
		Worker.prototype.postMessage = function (message) {
			const begun = /[1-9]/.test(document.querySelector("[data-readout=decisions]")?.textContent);
			const inPool = message.name === "job.work" || held.some(([worker]) => worker === this);
			if (inPool && (begun || held.length > 0)) held.push([this, message]);
			else postMessage.call(this, message);
		};
		window.unstall = () => {
			Worker.prototype.postMessage = postMessage;
			for (const [worker, message] of held) worker.postMessage(message);
		};
	});
}

export function unstallTraining(page) {
	return page.evaluate(() => window.unstall());
}
