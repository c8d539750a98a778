/** Builds an upload's problems, and collects them in file order. */
package io.sharerate.sheet.problem;
