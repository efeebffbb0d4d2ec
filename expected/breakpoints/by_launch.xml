<case title="Breaking on launch stops in each of several kernels, however it was launched">
  <stop at="produced" thread="3">
    <value of="seed" is="41"/>
    <backtrace>
      <frame function="produce" at="produced"/>
    </backtrace>
  </stop>
  <stop at="consumed" thread="3">
    <value of="factor" is="6"/>
    <value of="out[lane]" is="44"/>
    <kernel name="consume" grid="1" block="16"/>
    <backtrace>
      <frame function="consume" at="consumed"/>
    </backtrace>
  </stop>
  <breakpoint launch="produce" hits="1"/>
  <breakpoint launch="consume" hits="1"/>
  <output is="status=0"/>
  <output is="result=264"/>
</case>
