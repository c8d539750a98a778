/** The values and states that all programs share. */
package io.sharerate.model;
