// Fetches the site's large files, which the build has gzipped, and reads its archives.

/** @typedef {{ url: string, size: number }} Download */

/**
 * The file's contents. Rejects if it is missing, cut short or damaged: gzip has a checksum.
 * @param {Download} file
 * @param {(bytes: number) => void} arrived
 */
export function download(file, arrived) {
  // The browser may have kept a bad answer, such as one from the middle of an upload.
  return fetchUnzipped(file, arrived, "default").catch(() => fetchUnzipped(file, arrived, "reload"));
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} arrived
 * @param {RequestCache} cache
 */
async function fetchUnzipped(file, arrived, cache) {
  const response = await fetch(file.url, { cache });
  if (!response.ok || !response.body) throw new Error(`${file.url}: ${response.status}`);
  const counted = new TransformStream({
    transform(chunk, output) {
      arrived(chunk.length);
      output.enqueue(chunk);
    },
  });
  const unzipped = response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/**
 * The files in an archive: one line of JSON with each path and size, and then their contents.
 * @param {Uint8Array<ArrayBuffer>} archive
 */
export function unpack(archive) {
  let at = archive.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  return new Map(sizes.map(([path, size]) => [path, archive.subarray(at, (at += size))]));
}
