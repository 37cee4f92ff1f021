// What the studio's build of the WebAssembly offers to the scripts in static/.
export { default, run } from "./tilefair.js";
export class StudyRunner {
  static create(): StudyRunner;
  answer(request: string): string;
}
