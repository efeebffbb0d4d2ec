<case title="Next goes one line at a time, over real and inlined calls, and shows each assignment">
  <stop at="begun" thread="3">
    <value of="seed" is="41"/>
    <steps never="in_call in_inlined">
      <next to="called">
        <value of="total" is="44"/>
      </next>
      <next to="reduced">
        <value of="total" is="88"/>
      </next>
      <next to="inlined">
        <value of="total" is="47"/>
      </next>
      <next to="tripled">
        <value of="total" is="56"/>
      </next>
      <next to="stored">
        <value of="total" is="168"/>
      </next>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=168"/>
</case>
