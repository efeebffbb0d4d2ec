<case title="A struct that ends in a packed one with a bit-field arrives whole when it is passed by value">
  <stop at="received" thread="3">
    <value of="packet.trailer" is="{length = 64, flags = 7, checksum = 85}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=133"/>
</case>
