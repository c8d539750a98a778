/** The spellings of shares, rights, actions and track codes. */
package io.sharerate.sheet.value;
