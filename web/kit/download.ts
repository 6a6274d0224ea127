export function download(name: string, content: BlobPart, type = "application/json"): void {
	const href = URL.createObjectURL(new Blob([content], { type }));
	Object.assign(document.createElement("a"), { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadCsv(name: string, csv: BlobPart): void {
	download(`${name}.csv`, csv, "text/csv");
}
