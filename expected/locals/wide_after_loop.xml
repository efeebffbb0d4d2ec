<case title="A 64-bit local that a loop has built up shows both of its halves after the loop">
  <stop at="looped" thread="3">
    <value of="total" is="5000000085"/>
    <value of="bonus" is="308000000000"/>
  </stop>
  <output is="status=0"/>
  <output is="result=313000000094"/>
</case>
