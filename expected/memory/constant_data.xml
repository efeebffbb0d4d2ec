<case title="Constant memory shows its initialisers, and what the host copied over them">
  <stop at="looked_up" thread="3">
    <value of="primes" is="{11, 13, 17, 19}"/>
    <value of="primes[lane]" is="19"/>
    <value of="unit" is='"metres"'/>
    <value of="filter" is="{taps = 7, gain = 2.25}"/>
    <value of="epoch" is="5000000123"/>
    <pointee of="prime">
      <on thread="3" is="11"/>
      <on thread="5" is="17"/>
    </pointee>
    <pointee of="active" is="{taps = 7, gain = 2.25}"/>
    <value of="active->gain" is="2.25"/>
    <type of="primes" is="int [4]"/>
  </stop>
  <output is="status=0"/>
  <output is="result=255"/>
</case>
