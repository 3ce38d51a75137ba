package org.hmmseg;

/**
 * One token, which is {@code text.substring(startOffset, endOffset)} before folding.
 *
 * @param type Elasticsearch's name for its type, such as {@code <IDEOGRAPHIC>}
 * @param stacked whether it is a word on top of the units
 */
public record Token(String term, long startOffset, long endOffset, long position,
    int positionLength, String type, boolean stacked) {}
