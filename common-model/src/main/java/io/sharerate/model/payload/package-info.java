/** A chunk's rows, as the planner stores them and a worker loads them. */
package io.sharerate.model.payload;
