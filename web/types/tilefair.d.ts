// What the build's `tilefair.js` exports.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.ModuleImports>;
export function run(hasStudio: boolean): Promise<void>;
export class Runner {
  static of_jobs(): Runner;
  static of_studies(): Runner;
  answer(request: string): string;
}
