/** Consumes commands, and runs each chunk in one fenced transaction around a worker's {@link ChunkHandler}. */
package io.sharerate.worker;
