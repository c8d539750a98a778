/** Finds a sheet's header, and the field that each column fills. */
package io.sharerate.sheet.header;
