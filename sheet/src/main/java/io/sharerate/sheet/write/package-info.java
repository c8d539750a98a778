/** Writes exports, the template and the workbook of problems. */
package io.sharerate.sheet.write;
