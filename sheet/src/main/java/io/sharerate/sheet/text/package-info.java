/** Cleans text, and parses dates that are written as text. Knows nothing of files or rates. */
package io.sharerate.sheet.text;
