export { type SpinEffects, spinPhysics, spinPhysicsWith } from "./physics.ts";
