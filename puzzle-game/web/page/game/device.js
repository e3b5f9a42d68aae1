// The browser's languages, speaker, screen, title and downloads.

export const languages = () => [...navigator.languages];
/** @param {string} query */
export const prefers = (query) => matchMedia(query).matches;

export const isFullScreen = () => Boolean(document.fullscreenElement);

/** A browser allows it only in answer to the player, and an iPhone never. @param {boolean} full */
export function setFullScreen(full) {
  if (full === isFullScreen() || !document.fullscreenEnabled || navigator.userActivation?.isActive === false) return;
  (full ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
}

/** @type {AudioContext | undefined} */
let speaker;

/** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
export function play(samples, sampleRate) {
  speaker ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  speaker.resume().catch(console.warn);
}

/** @param {string} language @param {string} title */
export function describePage(language, title) {
  document.documentElement.lang = language;
  document.title = title;
}

/** The browser numbers a name that is taken. @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
