// Compiling a module. page/boot.ts begins the first, before the page's other scripts have arrived.

declare global {
	var earlyModule: Promise<WebAssembly.Module> | undefined;
}

/**
 * Browsers compile each function at its first call, so compiling while downloading would gain little. In Chromium it
 * also keeps three more copies of the file, until long after the page has been left.
 */
export async function compile(response: Response): Promise<WebAssembly.Module> {
	const bytes = await response.arrayBuffer();
	const compiled = WebAssembly.compile(bytes);
	bytes.transfer?.(0); // frees them now, since compile has taken its own copy
	return compiled;
}
