// What the WebAssembly's generated module offers to the scripts in static/.
export default function init(): Promise<unknown>;
export function run(): Promise<void>;
export class Runner {
  static create(): Runner;
}
export function answer(runner: Runner, job: string): string;
