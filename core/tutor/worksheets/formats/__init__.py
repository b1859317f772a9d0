"""Each format turns a worksheet into bytes; `saving.FORMATS` lists them."""
