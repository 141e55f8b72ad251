// The globals of miniquad's gl.js that our scripts use, for the type checker.

declare const canvas: HTMLCanvasElement;
declare let gl: WebGLRenderingContext;
declare const importObject: { env: Record<string, (...numbers: number[]) => unknown> };
declare const plugins: object[];
declare let wasm_exports: Record<string, (...values: (number | boolean | undefined)[]) => number>;
declare let wasm_memory: WebAssembly.Memory;

declare const SAPP_MODIFIER_SHIFT: number;
declare const SAPP_MODIFIER_ALT: number;
declare const SAPP_EVENTTYPE_TOUCHES_BEGAN: number;
declare const SAPP_EVENTTYPE_TOUCHES_MOVED: number;
declare const SAPP_EVENTTYPE_TOUCHES_ENDED: number;
declare const SAPP_EVENTTYPE_TOUCHES_CANCELED: number;

declare function into_sapp_keycode(code: string): number;
declare function into_sapp_mousebutton(button: number): number;
declare function miniquad_add_plugin(plugin: object): void;
declare function register_plugins(plugins: object[]): void;
