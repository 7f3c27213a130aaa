import { read } from "./files.ts";

export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  packs: { name: string; type: string; path: string }[];
  license: string;
  readme: string;
  url?: string;
  bugs?: string;
  manifest?: string;
  download?: string;
}

/** Only a release has addresses, and they are those of the repository that builds it. */
export function manifestFor(environment: NodeJS.ProcessEnv): Manifest {
  const manifest: Manifest = { ...JSON.parse(read("system.json")), version: JSON.parse(read("package.json")).version };
  const { RELEASE_TAG: tag, GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = environment;
  if (!tag) return manifest;
  if (tag !== `v${manifest.version}`)
    throw new Error(`The tag is ${tag}, but package.json has version ${manifest.version}`);
  if (!server || !repository) throw new Error("A release needs GITHUB_SERVER_URL and GITHUB_REPOSITORY");
  const url = `${server}/${repository}`;
  return {
    ...manifest,
    url,
    license: `${url}/blob/${tag}/${manifest.license}`,
    readme: `${url}/blob/${tag}/${manifest.readme}`,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}
