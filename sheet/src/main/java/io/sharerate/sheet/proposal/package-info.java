/** Guesses the parameters that would answer the questions about a file. */
package io.sharerate.sheet.proposal;
