// Faults that tests bring about in the page.

/** Lets `crashEngine(page)` make the page's next call into Go trap, as a fatal error would. */
export function allowEngineCrash(page) {
	return page.addInitScript(() => {
		let serve;
		window.crashesOwed = 0;
		const fragile = (request) => {
			if (window.crashesOwed === 0) return serve(request);
			window.crashesOwed--;
			throw new WebAssembly.RuntimeError("unreachable");
		};
		Object.defineProperty(window, "smallBrainsEngine", {
			get: () => fragile,
			set: (exported) => {
				serve = exported;
			},
		});
	});
}

export function crashEngine(page) {
	return page.evaluate(() => window.crashesOwed++);
}

/** Makes the first so many workers die of an uncaught error when given their second job. */
export function killWorkers(page, count) {
	return page.route(/assets\/worker.*\.js/, async (route) => {
		const response = await route.fetch();
		const doom = `let jobsSeen = 0;
			addEventListener("message", (event) => {
				if (!event.data.job || ++jobsSeen < 2) return;
				event.stopImmediatePropagation();
				throw new Error("a test killed this worker");
			});`;
		await route.fulfill({ response, body: (count-- > 0 ? doom : "") + (await response.text()) });
	});
}

/** Holds the workers' jobs back once training has made some decisions, so that it cannot outrun a test. */
export function stallTraining(page) {
	return page.addInitScript(() => {
		const { postMessage } = Worker.prototype;
		const held = [];
		Worker.prototype.postMessage = function (message) {
			const begun = /[1-9]/.test(document.querySelector("[data-readout=decisions]")?.textContent);
			if (begun || held.length > 0) held.push([this, message]);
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
