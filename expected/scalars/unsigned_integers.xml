<case title="Unsigned integers with the top bit set do not read as negative">
  <stop at="stored" thread="3">
    <value of="tiny">
      <on thread="3" is="212"/>
      <on thread="31" is="184"/>
    </value>
    <value of="small" is="65448"/>
    <value of="plain" is="4294967164"/>
    <value of="wide" is="18446744073709551440"/>
    <value of="widest" is="18446744073709551396"/>
    <type of="tiny" is="unsigned char"/>
    <type of="small" is="unsigned short"/>
    <type of="plain" is="unsigned int"/>
    <type of="wide" is="unsigned long"/>
    <type of="widest" is="unsigned long long"/>
  </stop>
  <output is="status=0"/>
  <output is="result=65132"/>
</case>
