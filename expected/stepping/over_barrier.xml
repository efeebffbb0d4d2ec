<case title="Next over __syncthreads lets the other warp catch up, and stays on its thread">
  <stop at="posted" thread="3">
    <steps>
      <next to="waited">
        <value of="slots[rank]" is="50"/>
      </next>
      <next to="fetched">
        <value of="slots[32]" is="137"/>
        <value of="slots[63]" is="230"/>
        <value of="rank" is="3"/>
      </next>
      <next to="summed">
        <value of="theirs" is="221"/>
      </next>
      <next to="stored">
        <value of="sum" is="271"/>
      </next>
    </steps>
  </stop>
  <output is="status=0"/>
  <output is="result=492"/>
</case>
